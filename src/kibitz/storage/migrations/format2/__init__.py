"""The steps from format 1 to format 2. They use no other part of Kibitz, which may change after they are released."""
