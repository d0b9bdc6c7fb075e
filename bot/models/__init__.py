"""The frozen values that services, storage and views all use."""
