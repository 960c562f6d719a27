"""The Python interface, which the commands and the web page use too."""
