"""Cards, hands, calls and deals, and how people write them."""
