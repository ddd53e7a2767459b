"""The database's layout, as the steps that made each format. See docs/data.md."""
