// Some libraries' types ask for Node's, which would let the page use what no browser has. They get these instead.
