"""Serving dashboards, opening JupyterLab, writing reports and starting a project."""
