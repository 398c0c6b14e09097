name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - filelock>=3.15.4
  - furo>=2025.12.19
  - ipywidgets>=7.7.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.8.4
  - myst-parser>=5
  - nbval>=0.11
  - networkx>=3.2
  - numba>=0.61
  - numpy>=2.0
  - pillow>=10.2
  - platformdirs>=4
  - psutil>=5.9.4
  - pypdfium2>=5
  - pytest>=8
  - pytest-xdist>=3.5
  - sphinx>=9
  - sympy>=1.12
  - pip
  - pip:
      - svglib>=2.6
      - -e .
