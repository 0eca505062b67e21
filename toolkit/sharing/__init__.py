"""Serving dashboards, opening JupyterLab and starting a designer's own project."""
