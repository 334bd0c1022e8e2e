"""From YAML to an immutable Rulebook: read, extend, apply options, check shape, check meaning."""
