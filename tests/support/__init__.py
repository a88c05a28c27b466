"""What the tests share: playouts, the simulated Discord, and the browser."""
