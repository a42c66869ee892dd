"""Design paragraphs: a whole vehicle in a few lines of text, as players swap them."""
