"""A server's own rules: changed values, added weapons and written rulings."""
