"""A web table as pure data. Time and the random source come in as arguments."""
