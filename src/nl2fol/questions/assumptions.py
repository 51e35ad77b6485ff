def assumptions(a, b):
    return {}
