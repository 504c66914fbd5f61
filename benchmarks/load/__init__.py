"""The load benchmark. docs/performance.md gives the method and the figures."""
