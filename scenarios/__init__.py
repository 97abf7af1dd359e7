"""Pages of scenarios and battlefields that draw scenery or play games: above `combat`."""
