"""The Lab: lessons on the mathematics behind the advice, and the glossary."""
