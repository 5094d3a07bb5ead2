"""What the counts show, each measure with its interval and sample size."""
