"""The browser client: the files in `static/`, and what serves them."""
