"""The dialogs. Their markup is static/dialogs.html; each module loads when first opened."""
