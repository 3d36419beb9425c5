"""The public calls, each in the module of its name. Front ends reach them through `dotgrid`."""
