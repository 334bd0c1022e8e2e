"""What runs in the visitor's browser, on Pyodide."""
