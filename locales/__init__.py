"""The catalogues, and the commands that keep them in step with the source."""
