"""Enfilade referees the shooting in WWII miniature wargames."""
