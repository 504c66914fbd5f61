"""What each role does at night: one file a role."""
