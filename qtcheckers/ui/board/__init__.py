"""The star: how it is drawn, animated and pointed at. It decides nothing."""
