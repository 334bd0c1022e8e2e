"""Help for people who write rulesets and plugins."""
