"""Speed measurements. Nothing here is installed with the package."""
