"""What every part of the window needs: threads, settings, language, sound and small widgets."""
