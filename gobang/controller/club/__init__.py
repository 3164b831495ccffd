"""The club: homework and its results, events, carrying records between PCs, diagrams and printing."""
