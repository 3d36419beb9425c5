"""What the web page and the Word file share: sizes on paper, the order of a page, and ink."""
