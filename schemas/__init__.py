"""The wire: requests, views, frames and problems, from which the API documents are made."""
