"""How wrong a result is: exact values, samples and the measure of error."""
