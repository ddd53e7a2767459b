"""The teaching models behind the Lab."""
