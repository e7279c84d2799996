"""Campaigns: a record of what happened, and the rosters and standings derived from it."""
