"""Rounds of the masquerade. Nothing else imports more of that game than its wire types."""
