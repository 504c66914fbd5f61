"""The live shell round the host: connections, timers, and the log."""
