"""The Garage workspace: building, pasting, comparing and planning whole vehicles."""
