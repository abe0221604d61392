"""`fruit-perception doctor`: checks of the installation and of camera messages, with a fix for each failure."""
