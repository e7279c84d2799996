"""What a host needs round the referee: checks, a heartbeat and safe logs."""
