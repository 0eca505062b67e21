"""The designer's questions, each written once over rule addresses and result addresses."""
