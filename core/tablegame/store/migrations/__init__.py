"""All that is known of how earlier releases stored saves, statistics, CSV files and styles."""
