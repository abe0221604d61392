"""Frame-by-frame scoring of a run, in bounded memory."""
