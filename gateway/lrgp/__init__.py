"""LRGP, the mesh clients' protocol, as an adapter onto ordinary matches. See docs/lrgp.md."""
