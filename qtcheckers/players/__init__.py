"""Private: finds plugins, and hosts their strategies in a thread or a child process."""
