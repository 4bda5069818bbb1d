from masquerade_host.cli import main

main()
