from tucan_deploy.cli import main

main()
