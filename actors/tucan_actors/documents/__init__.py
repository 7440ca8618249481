"""Templates, PDFs, files on their way in, and the actor that hands documents out."""
