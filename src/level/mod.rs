//! Authors' input, turned into plain data.
