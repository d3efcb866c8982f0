// Placeholder until the field painter arrives.
