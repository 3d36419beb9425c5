"""The helper's app: requests in, a public call, a page out."""
