"""`toolkit new`: the files in `starter/`, filled in, and a wheel of the toolkit itself."""
