"""Two bidders meet at two tables, scored double dummy."""
