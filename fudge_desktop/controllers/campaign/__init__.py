"""A campaign's folder, its documents, and who owns each hero."""
